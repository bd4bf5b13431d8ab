package dev.paydirt.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;

/** A request whose body has been read and found small enough, whether or not it declared its length. */
final class BoundedRequest extends HttpServletRequestWrapper {
    private final ByteArrayInputStream body;

    private BoundedRequest(HttpServletRequest request, byte[] body) {
        super(request);
        this.body = new ByteArrayInputStream(body);
    }

    static BoundedRequest read(HttpServletRequest request, int limit) throws IOException {
        if (request.getContentLengthLong() <= limit) {
            byte[] body = request.getInputStream().readNBytes(limit + 1);
            if (body.length <= limit) {
                return new BoundedRequest(request, body);
            }
        }
        discard(request, 8L * limit);
        throw new Refusal(413, "too_large", "a request's body may have at most " + limit + " bytes");
    }

    /** Many clients read no answer until they have sent everything, and would see only a broken connection. */
    private static void discard(HttpServletRequest request, long most) throws IOException {
        if (request.getContentLengthLong() <= most && request.getHeader("Expect") == null) {
            long unused = request.getInputStream().skip(most);
        }
    }

    @Override
    public BufferedReader getReader() {
        return new BufferedReader(new InputStreamReader(body, UTF_8));
    }

    @Override
    public ServletInputStream getInputStream() {
        return new ServletInputStream() {
            @Override
            public int read() {
                return body.read();
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return body.read(into, offset, length);
            }

            @Override
            public boolean isFinished() {
                return body.available() == 0;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new IllegalStateException("the body has been read already");
            }
        };
    }
}
