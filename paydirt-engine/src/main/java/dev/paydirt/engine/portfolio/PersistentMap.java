package dev.paydirt.engine.portfolio;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A map whose updates take O(log n) and share all but one path with the old version: an AVL tree. It is ordered by a number
 * derived from each key, and only then by the key, so that a search seldom has to read a long id.
 */
final class PersistentMap<K extends Comparable<K>, V> {
    private record Node<K, V>(
            long rank,
            K key,
            V value,
            @Nullable Node<K, V> left,
            @Nullable Node<K, V> right,
            int height) {}

    private final ToLongFunction<K> ranks;
    private final @Nullable Node<K, V> root;

    PersistentMap(ToLongFunction<K> ranks) {
        this(ranks, null);
    }

    private PersistentMap(ToLongFunction<K> ranks, @Nullable Node<K, V> root) {
        this.ranks = ranks;
        this.root = root;
    }

    @Nullable
    V get(K key) {
        long rank = ranks.applyAsLong(key);
        Node<K, V> node = root;
        while (node != null) {
            int side = compare(rank, key, node);
            if (side == 0) {
                return node.value();
            }
            node = side < 0 ? node.left() : node.right();
        }
        return null;
    }

    boolean isEmpty() {
        return root == null;
    }

    PersistentMap<K, V> with(K key, V value) {
        return new PersistentMap<>(ranks, insert(root, ranks.applyAsLong(key), key, value));
    }

    PersistentMap<K, V> without(K key) {
        return get(key) == null
                ? this
                : new PersistentMap<>(ranks, delete(requireNonNull(root), ranks.applyAsLong(key), key));
    }

    /** The values in order; nothing is visited before it is asked for. */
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

    private int compare(long rank, K key, Node<K, V> node) {
        return rank != node.rank() ? Long.compare(rank, node.rank()) : key.compareTo(node.key());
    }

    private Node<K, V> insert(@Nullable Node<K, V> node, long rank, K key, V value) {
        if (node == null) {
            return new Node<>(rank, key, value, null, null, 1);
        }
        int side = compare(rank, key, node);
        if (side == 0) {
            return new Node<>(rank, key, value, node.left(), node.right(), node.height());
        }
        return side < 0
                ? balance(node, insert(node.left(), rank, key, value), node.right())
                : balance(node, node.left(), insert(node.right(), rank, key, value));
    }

    private @Nullable Node<K, V> delete(Node<K, V> node, long rank, K key) {
        int side = compare(rank, key, node);
        Node<K, V> left = node.left();
        Node<K, V> right = node.right();
        if (side != 0) {
            return side < 0
                    ? balance(node, delete(requireNonNull(left), rank, key), right)
                    : balance(node, left, delete(requireNonNull(right), rank, key));
        }
        if (left == null || right == null) {
            return left == null ? right : left;
        }
        Node<K, V> successor = right;
        while (successor.left() != null) {
            successor = successor.left();
        }
        return balance(successor, left, delete(right, successor.rank(), successor.key()));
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
        return new Node<>(top.rank(), top.key(), top.value(), left, right, 1 + Math.max(height(left), height(right)));
    }

    private int height(@Nullable Node<K, V> node) {
        return node == null ? 0 : node.height();
    }
}
