package pywekatrees.work;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Builders that grow one tree together, each on its own thread with its own buffers. A builder
 * offers its large subtrees to the others, and grows them itself when nobody is idle.
 */
public final class ParallelBuilders<B> {
  /** A smaller subtree is grown sooner than it is handed over. */
  private static final int MIN_ROWS = 256;

  private final Function<ParallelBuilders<B>, B> newBuilder;
  private final int threads;
  private final List<B> builders = new ArrayList<>();
  private final Deque<B> idle = new ArrayDeque<>();
  private final Deque<Future<?>> tasks = new ArrayDeque<>();
  private boolean cancelled;

  public ParallelBuilders(int threads, Function<ParallelBuilders<B>, B> newBuilder) {
    this.threads = threads;
    this.newBuilder = newBuilder;
  }

  /** Runs the task and all that it hands over. Returns the builders that took part. */
  public List<B> run(Consumer<B> task) {
    if (threads == 1) {
      builders.add(newBuilder.apply(this));
      task.accept(builders.get(0));
      return builders;
    }
    try {
      start(task);
      for (Future<?> next = oldestTask(); next != null; next = oldestTask()) {
        Workers.result(next);
      }
      return builders;
    } finally {
      cancelAll();
    }
  }

  /** Hands the task for a subtree of this many rows to an idle builder, or else to the caller. */
  public void share(B caller, int rows, Consumer<B> task) {
    if (threads == 1 || rows < MIN_ROWS || !start(task)) {
      task.accept(caller);
    }
  }

  private synchronized boolean start(Consumer<B> task) {
    if (idle.isEmpty() && builders.size() < threads) {
      B added = newBuilder.apply(this);
      builders.add(added);
      idle.add(added);
    }
    if (cancelled || idle.isEmpty()) {
      return false;
    }
    B builder = idle.remove();
    tasks.add(Workers.start(() -> finish(builder, task)));
    return true;
  }

  private boolean finish(B builder, Consumer<B> task) {
    task.accept(builder);
    synchronized (this) {
      return idle.add(builder);
    }
  }

  private synchronized Future<?> oldestTask() {
    return tasks.poll();
  }

  private synchronized void cancelAll() {
    cancelled = true;
    tasks.forEach(task -> task.cancel(true));
  }
}
