/** The port and the code of the line on an invitation's screen. */
export function lineOn(screen) {
  const [, port, code] = /ssh -p (\d+) (\w+)@127\.0\.0\.1/.exec(screen) ?? [];
  return port && { port: Number(port), code };
}

/** That line, for an ssh that uses none of this user's settings, keys or known hosts. */
export const sshWords = ({ port, code }, knownHosts, flags = []) => [
  ...['-F', '/dev/null'],
  ...[
    `UserKnownHostsFile=${knownHosts}`,
    'GlobalKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=accept-new',
    'IdentityAgent=none',
    'IdentityFile=none',
    'PubkeyAuthentication=no',
    'BatchMode=yes',
  ].flatMap((option) => ['-o', option]),
  ...flags,
  ...['-p', String(port), `${code}@127.0.0.1`],
];
