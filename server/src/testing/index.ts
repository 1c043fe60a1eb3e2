export { type Caller, callerAt, type Reply } from "./caller.ts";
export { refusePrivateAddresses } from "./private-addresses.ts";
export { startReceiver } from "./receiver.ts";
export * from "./signing-in.ts";
export { createTestDatabase, type TestDatabase } from "./test-database.ts";
export { startTestServer, type TestCompany, type TestServer, useTestServer } from "./test-server.ts";
