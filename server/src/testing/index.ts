export { callerAt } from "./caller.ts";
export { refusePrivateAddresses } from "./private-addresses.ts";
export { startReceiver } from "./receiver.ts";
export * from "./signing-in.ts";
export { createTestDatabase } from "./test-database.ts";
export { startTestServer, useTestServer } from "./test-server.ts";
