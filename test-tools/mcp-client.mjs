// Lets a test drive the official MCP client. Each line in is an array of tool calls, made at once, and each line out
// has their results. The first line out has the server's tools. The client checks each result against its schema.
//
// Usage: node mcp-client.mjs URL | COMMAND [ARGUMENT...]
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [command, ...args] = process.argv.slice(2);
const client = new Client({ name: "paydirt-tests", version: "1" });
client.onerror = (error) => console.log(JSON.stringify({ transportError: String(error) }));
await client.connect(
  command.startsWith("http://")
    ? new StreamableHTTPClientTransport(new URL(command))
    : new StdioClientTransport({ command, args, env: process.env }),
);
console.log(JSON.stringify(await client.listTools()));
for await (const line of createInterface({ input: process.stdin })) {
  const calls = JSON.parse(line).map((call) => client.callTool(call).catch((error) => ({ thrown: String(error) })));
  console.log(JSON.stringify(await Promise.all(calls)));
}
client.onerror = undefined;
await client.close();
