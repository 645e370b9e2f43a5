package pywekatrees.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * The threads that all learning runs on. Their stacks are deep enough for a builder to recurse once
 * per tree level, and they stop when the thread that asked for the work is interrupted or gone.
 */
public final class Workers {
  /** Address space only: the system commits a stack's pages as they are touched. */
  private static final long STACK_BYTES = 512L << 20;

  private static final ExecutorService THREADS = Executors.newCachedThreadPool(DeepThread::new);

  private Workers() {}

  /** The number of threads meant by Weka's {@code -num-slots}, where 0 is every core. */
  public static int threads(int slots) {
    return slots > 0 ? slots : Runtime.getRuntime().availableProcessors();
  }

  /** Long loops call this, so that Ctrl-C and the Explorer's Stop button take effect. */
  public static void stopIfInterrupted() {
    // The Explorer kills its thread with Thread.stop(), which can strike before it cancels a task.
    if (Thread.currentThread().isInterrupted() || client().getState() == Thread.State.TERMINATED) {
      throw new CancellationException("Interrupted.");
    }
  }

  public static <T> Future<T> start(Callable<T> task) {
    Thread client = client();
    return THREADS.submit(
        () -> {
          ((DeepThread) Thread.currentThread()).client = client;
          return task.call();
        });
  }

  /** Runs one task on a deep stack. */
  public static <T> T call(Supplier<T> task) {
    return Thread.currentThread() instanceof DeepThread ? task.get() : result(start(task::get));
  }

  /** Returns the results of tasks 0 to count - 1 in that order, whatever the number of threads. */
  public static <T> List<T> map(int count, int threads, IntFunction<T> task) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    forEach(count, threads, i -> results.set(i, task.apply(i)));
    List<T> ordered = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      ordered.add(results.get(i));
    }
    return ordered;
  }

  public static void forEach(int count, int threads, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    Supplier<Void> drain =
        () -> {
          try {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
              stopIfInterrupted();
              task.accept(i);
            }
            return null;
          } finally {
            next.set(count); // After a failure the other threads take no new task.
          }
        };
    List<Future<Void>> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < Math.min(threads, count); i++) {
        helpers.add(start(drain::get));
      }
      call(drain);
      helpers.forEach(Workers::result);
    } finally {
      helpers.forEach(helper -> helper.cancel(true));
    }
  }

  /** Waits for a task, and throws what it threw. */
  public static <T> T result(Future<T> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted.");
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      if (cause instanceof Error) {
        throw (Error) cause;
      }
      throw cause instanceof RuntimeException
          ? (RuntimeException) cause
          : new IllegalStateException(cause.getMessage(), cause);
    } finally {
      future.cancel(true);
    }
  }

  /** The thread outside this pool for which the current one works, or else the current one. */
  private static Thread client() {
    Thread current = Thread.currentThread();
    return current instanceof DeepThread ? ((DeepThread) current).client : current;
  }

  private static final class DeepThread extends Thread {
    private Thread client;

    DeepThread(Runnable work) {
      super(null, work, "pyweka-trees", STACK_BYTES);
      setDaemon(true);
    }
  }
}
