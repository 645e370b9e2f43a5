package pywekatrees.work;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** Endless work on two threads must end with the thread that asked for it. */
class WorkersTest {
  private final CountDownLatch started = new CountDownLatch(2);
  private final CountDownLatch ended = new CountDownLatch(2);

  @Test
  void workEndsWhenItsClientIsInterrupted() throws InterruptedException {
    assertWorkEnds(() -> Workers.call(this::workForEver), Thread::interrupt);
  }

  @Test
  void workEndsWhenItsClientDiesWithoutCancellingIt() throws InterruptedException {
    assertWorkEnds(
        () -> {
          var unused = Workers.start(this::workForEver);
          while (started.getCount() > 0) {
            Thread.onSpinWait();
          }
        },
        client -> {});
  }

  @RepeatedTest(10)
  @SuppressWarnings({"deprecation", "removal"})
  void workEndsAtTheExplorersStopButton() throws InterruptedException {
    assumeTrue(Runtime.version().feature() < 20, "This Java no longer has Thread.stop()");
    assertWorkEnds(
        () -> Workers.call(this::workForEver),
        client -> {
          client.interrupt();
          client.stop();
        });
  }

  private void assertWorkEnds(Runnable request, Consumer<Thread> stop) throws InterruptedException {
    Thread client = new Thread(request);
    client.setUncaughtExceptionHandler((thread, expected) -> {});
    client.start();
    assertTrue(started.await(60, SECONDS));
    stop.accept(client);
    assertTrue(ended.await(60, SECONDS));
  }

  private Void workForEver() {
    Workers.forEach(
        2,
        2,
        task -> {
          started.countDown();
          try {
            while (true) {
              Workers.stopIfInterrupted();
            }
          } finally {
            ended.countDown();
          }
        });
    return null;
  }
}
