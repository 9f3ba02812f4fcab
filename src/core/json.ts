// Reading JSON that people wrote: every complaint names its place.
import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError, quote } from './input-error.ts';

/** Whatever reads a value can then call itself for each level. */
const DEEPEST = 200;

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError(`not valid JSON: ${firstFault(text)}`);
  }
  if (isDeeperThan(DEEPEST, value)) throw new InputError(firstFault(text));
  return value;
}

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item)));

/** Node 20 often gives no position, so a second parser finds it. */
function firstFault(text: string): string {
  let depth = 0;
  const stop = (cause: string, line: number, column: number): never => {
    throw new InputError(`line ${line + 1}, column ${column + 1}: ${cause}`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > DEEPEST) stop('nested too deeply', line, column);
  };
  const leave = (): void => void depth--;
  const words = (name: string): string => name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  try {
    visit(
      text,
      {
        onArrayBegin: enter,
        onObjectBegin: enter,
        onArrayEnd: leave,
        onObjectEnd: leave,
        onError: (code, _offset, _length, line, column) =>
          stop(words(printParseErrorCode(code)), line, column),
      },
      { disallowComments: true },
    );
  } catch (error) {
    return (error as Error).message;
  }
  return 'it holds a character that JSON does not allow';
}

export const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As much of an object as can be made out in faulty JSON. */
export function salvageJson(text: string): object {
  try {
    const value = parse(text);
    return isObject(value) ? value : {};
  } catch {
    // It is nested deeper than the stack.
    return {};
  }
}

/** A key as `caseless` compares it. */
export const plainKey = (key: string): string => key.trim().toLowerCase();

/** An object whose keys may be in any letter case, and whose null values count as missing. */
export function caseless<const T extends v.ObjectEntries>(entries: T) {
  const known = new Map(Object.keys(entries).map((key) => [plainKey(key), key]));
  const respell = (value: Record<string, unknown>): Record<string, unknown> =>
    Object.fromEntries(
      Object.entries(value)
        .filter(([, item]) => item !== null)
        .map(([key, item]) => [known.get(plainKey(key)) ?? key, item]),
    );
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, 'expected an object'),
    v.transform(respell),
    v.object(entries, 'is missing'),
  );
}

/** Checks a value against a schema. The error names the path to the first fault. */
export function conform<T extends v.GenericSchema>(
  schema: T,
  value: unknown,
  Fault: typeof InputError = InputError,
): v.InferOutput<T> {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected, received }) => `expected ${expected}, found ${received.slice(0, 70)}`,
  });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) =>
    /^\w{1,40}$/.test(String(key)) ? key : quote(String(key)),
  );
  throw new Fault(path.length > 0 ? `${path.join('.')}: ${issue.message}` : issue.message);
}
