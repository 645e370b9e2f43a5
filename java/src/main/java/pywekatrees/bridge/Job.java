package pywekatrees.bridge;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import pywekatrees.work.Workers;

/** Work in the background, so that Python and R stay free to show progress and take Ctrl-C. */
public final class Job {
  private final Future<?> future;

  Job(Callable<?> work) {
    future = Workers.start(work);
  }

  /** True once the job has ended, well or not. */
  public boolean await(long milliseconds) {
    try {
      future.get(milliseconds, TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException e) {
      return true;
    } catch (InterruptedException | TimeoutException e) {
      return false; // JPype turns Ctrl-C into an interrupt, and Python raises it on return.
    }
  }

  public Object result() {
    return Workers.result(future);
  }

  public void cancel() {
    future.cancel(true);
  }
}
