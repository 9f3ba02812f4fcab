// Pinned to 1.5.1, which has no types. Its 1.6.0 needs a newer Node-API, and crashes Node 20.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
