declare module "fs-native-extensions" {
  export function tryLock(descriptor: number): boolean;
  export function waitForLock(descriptor: number): Promise<void>;
}
