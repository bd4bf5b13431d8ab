package dev.paydirt.app.mcp;

import dev.paydirt.app.view.Json;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Makes every failure a JSON-RPC error. Left alone, the SDK throws some, and sends others with a stack trace. */
final class RpcErrors implements McpStatelessServerHandler {
    private final McpStatelessServerHandler sdk;

    RpcErrors(McpStatelessServerHandler sdk) {
        this.sdk = sdk;
    }

    static JacksonModule withoutStackTraces() {
        return new SimpleModule().addSerializer(McpError.class, new ValueSerializer<McpError>() {
            @Override
            public void serialize(McpError error, JsonGenerator json, SerializationContext context) {
                json.writeRawValue(unaddressed(
                        error.getJsonRpcError().code(), error.getJsonRpcError().message()));
            }
        });
    }

    /** The answer to a message whose id could not be read. */
    static String unaddressed(int code, String message) {
        return Json.text(new Unaddressed("2.0", null, new Fault(code, message)));
    }

    private record Unaddressed(String jsonrpc, @Nullable String id, Fault error) {}

    private record Fault(int code, String message) {}

    @Override
    public Mono<JSONRPCResponse> handleRequest(McpTransportContext context, McpSchema.JSONRPCRequest request) {
        // A tool's failures are results, so an internal error can only be the SDK's failure to read the params.
        JSONRPCResponse misfit = JSONRPCResponse.error(
                request.id(),
                new JSONRPCError(McpSchema.ErrorCodes.INVALID_PARAMS, "the params do not fit " + request.method()));
        return Mono.defer(() -> sdk.handleRequest(context, request))
                .onErrorResume(
                        McpError.class,
                        known -> Mono.just(JSONRPCResponse.error(request.id(), known.getJsonRpcError())))
                .map(reply -> reply.error() != null && reply.error().code() == McpSchema.ErrorCodes.INTERNAL_ERROR
                        ? misfit
                        : reply)
                .onErrorReturn(misfit);
    }

    @Override
    public Mono<Void> handleNotification(McpTransportContext context, McpSchema.JSONRPCNotification notification) {
        return sdk.handleNotification(context, notification);
    }
}
