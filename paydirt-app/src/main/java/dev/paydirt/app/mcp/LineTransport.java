package dev.paydirt.app.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paydirt.app.service.PaydirtException;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** MCP over stdio. The SDK's own transport stops for good at a malformed line, and loses replies at the end of input. */
final class LineTransport {
    private static final int CALLS_AT_ONCE = 16;

    private final McpJsonMapper mapper;
    private final McpStatelessServerHandler handler;
    private final PrintStream out;
    private final ExecutorService calls = Executors.newFixedThreadPool(CALLS_AT_ONCE);

    LineTransport(McpJsonMapper mapper, McpStatelessServerHandler handler, PrintStream out) {
        this.mapper = mapper;
        this.handler = handler;
        this.out = out;
    }

    void serve(InputStream in) {
        try {
            Reader input = new BufferedReader(new InputStreamReader(in, UTF_8));
            for (String line = readLine(input); line != null; line = readLine(input)) {
                receive(line);
            }
            calls.shutdown();
            calls.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
        } catch (IOException e) {
            throw PaydirtException.failed("could not read the input: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            calls.shutdownNow();
        }
    }

    /** Keeps one character more than a message may have, and skips the rest. Returns null at the end of input. */
    private static @Nullable String readLine(Reader input) throws IOException {
        StringBuilder line = new StringBuilder();
        int c = input.read();
        for (; c >= 0 && c != '\n'; c = input.read()) {
            boolean byteOrderMark = c == 0xfeff && line.isEmpty();
            if (line.length() <= McpEndpoints.LARGEST_MESSAGE && !byteOrderMark) {
                line.append((char) c);
            }
        }
        return c < 0 && line.isEmpty() ? null : line.toString();
    }

    private void receive(String line) {
        if (line.length() > McpEndpoints.LARGEST_MESSAGE) {
            send(RpcErrors.unaddressed(
                    McpSchema.ErrorCodes.INVALID_REQUEST,
                    "a message may have at most " + McpEndpoints.LARGEST_MESSAGE + " characters"));
        } else if (!line.isBlank()) {
            // Notifications and responses need nothing from a server that keeps no session and asks no questions.
            request(line).ifPresent(request -> {
                if (request.method().equals(McpSchema.METHOD_TOOLS_CALL)) {
                    calls.execute(() -> answer(request));
                } else {
                    answer(request);
                }
            });
        }
    }

    private Optional<McpSchema.JSONRPCRequest> request(String line) {
        try {
            mapper.readValue(line, Object.class);
        } catch (IOException notJson) {
            send(RpcErrors.unaddressed(McpSchema.ErrorCodes.PARSE_ERROR, "the line is not JSON"));
            return Optional.empty();
        }
        try {
            return McpSchema.deserializeJsonRpcMessage(mapper, line) instanceof McpSchema.JSONRPCRequest request
                    ? Optional.of(request)
                    : Optional.empty();
        } catch (IOException | RuntimeException notAMessage) {
            send(RpcErrors.unaddressed(McpSchema.ErrorCodes.INVALID_REQUEST, "the line is not one JSON-RPC message"));
            return Optional.empty();
        }
    }

    private void answer(McpSchema.JSONRPCRequest request) {
        try {
            send(mapper.writeValueAsString(
                    handler.handleRequest(McpTransportContext.EMPTY, request).block()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void send(String message) {
        out.writeBytes((message + "\n").getBytes(UTF_8));
        out.flush();
    }
}
