package weka.classifiers.trees;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pywekatrees.fixtures.Fits;
import pywekatrees.fixtures.Tables;

class BadOptionsTest {
  @ParameterizedTest
  @CsvSource({
    "RLBOR -criterion best, dtor|gain|fewest-leaves",
    "SmallTree -sensitivity 90, (-sensitivity)",
    "SmallTree -sensitivity 0.9 -threshold 0.2, (-threshold)",
    "SmallTree -leaves 4 -max-leaves 6, (-max-leaves)",
    "RLBOR -budget 0, (-budget)",
    "TunedJ48 -N 4, (-R)",
    "TunedJ48 -U -c-values 0.1, (-U)",
    "TunedJ48 -m-values 0:5, (-m-values)",
    "TunedJ48 -m-values 1.5, (-m-values)",
    "TunedJ48 -m-values 5:1, (-m-values)",
    "ElegantDT -C 0.1, (-prune)",
    "RLBOR -budget, -budget",
    "RLBOR -num-slots -2, (-num-slots)",
    "ElegantDT -G 2.5, -G <integer>",
    "ElegantDT -G -1, (-G)",
    "ElegantDT -M NaN, (-M)",
    "ElegantDT -depth -1, (-depth)",
    "ElegantDT -prune -C 0.6, (-C)"
  })
  void theMessageNamesTheOption(String command, String part) {
    Exception refusal =
        assertThrows(IllegalArgumentException.class, () -> Fits.classifier(command));
    assertTrue(refusal.getMessage().contains(part), refusal.getMessage());
  }

  @Test
  void aBadPropertyIsRefusedWhenTraining() {
    ElegantDT elegant = new ElegantDT();
    elegant.setGroups(-1);
    assertThrows(IllegalArgumentException.class, () -> elegant.fit(Tables.staircase(3)));
  }
}
