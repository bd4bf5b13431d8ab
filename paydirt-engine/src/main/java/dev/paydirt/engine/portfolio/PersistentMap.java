package dev.paydirt.engine.portfolio;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A sorted map whose updates take O(log n) and share all but one path with the old version: an AVL tree. */
final class PersistentMap<K extends Comparable<K>, V> {
    private record Node<K, V>(
            K key,
            V value,
            @Nullable Node<K, V> left,
            @Nullable Node<K, V> right,
            int height) {}

    private final @Nullable Node<K, V> root;
    private final int size;

    PersistentMap() {
        this(null, 0);
    }

    private PersistentMap(@Nullable Node<K, V> root, int size) {
        this.root = root;
        this.size = size;
    }

    int size() {
        return size;
    }

    @Nullable
    V get(K key) {
        Node<K, V> node = root;
        while (node != null) {
            int side = key.compareTo(node.key());
            if (side == 0) {
                return node.value();
            }
            node = side < 0 ? node.left() : node.right();
        }
        return null;
    }

    PersistentMap<K, V> with(K key, V value) {
        return new PersistentMap<>(insert(root, key, value), get(key) == null ? size + 1 : size);
    }

    PersistentMap<K, V> without(K key) {
        return get(key) == null ? this : new PersistentMap<>(delete(requireNonNull(root), key), size - 1);
    }

    /** The values in key order; nothing is visited before it is asked for. */
    Iterable<V> values() {
        return () -> new Iterator<>() {
            private final Deque<Node<K, V>> path = new ArrayDeque<>();
            private @Nullable Node<K, V> unvisited = root;

            @Override
            public boolean hasNext() {
                return unvisited != null || !path.isEmpty();
            }

            @Override
            public V next() {
                for (Node<K, V> node = unvisited; node != null; node = node.left()) {
                    path.push(node);
                }
                Node<K, V> node = path.pop();
                unvisited = node.right();
                return node.value();
            }
        };
    }

    private Node<K, V> insert(@Nullable Node<K, V> node, K key, V value) {
        if (node == null) {
            return new Node<>(key, value, null, null, 1);
        }
        int side = key.compareTo(node.key());
        if (side == 0) {
            return new Node<>(key, value, node.left(), node.right(), node.height());
        }
        return side < 0
                ? balance(node, insert(node.left(), key, value), node.right())
                : balance(node, node.left(), insert(node.right(), key, value));
    }

    private @Nullable Node<K, V> delete(Node<K, V> node, K key) {
        int side = key.compareTo(node.key());
        Node<K, V> left = node.left();
        Node<K, V> right = node.right();
        if (side != 0) {
            return side < 0
                    ? balance(node, delete(requireNonNull(left), key), right)
                    : balance(node, left, delete(requireNonNull(right), key));
        }
        if (left == null || right == null) {
            return left == null ? right : left;
        }
        Node<K, V> successor = right;
        while (successor.left() != null) {
            successor = successor.left();
        }
        return balance(successor, left, delete(right, successor.key()));
    }

    private Node<K, V> balance(Node<K, V> top, @Nullable Node<K, V> left, @Nullable Node<K, V> right) {
        if (left != null && height(left) > height(right) + 1) {
            Node<K, V> inner = left.right();
            return inner != null && height(inner) > height(left.left())
                    ? join(inner, join(left, left.left(), inner.left()), join(top, inner.right(), right))
                    : join(left, left.left(), join(top, inner, right));
        }
        if (right != null && height(right) > height(left) + 1) {
            Node<K, V> inner = right.left();
            return inner != null && height(inner) > height(right.right())
                    ? join(inner, join(top, left, inner.left()), join(right, inner.right(), right.right()))
                    : join(right, join(top, left, inner), right.right());
        }
        return join(top, left, right);
    }

    private Node<K, V> join(Node<K, V> top, @Nullable Node<K, V> left, @Nullable Node<K, V> right) {
        return new Node<>(top.key(), top.value(), left, right, 1 + Math.max(height(left), height(right)));
    }

    private int height(@Nullable Node<K, V> node) {
        return node == null ? 0 : node.height();
    }
}
