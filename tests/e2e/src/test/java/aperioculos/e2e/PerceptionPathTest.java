package aperioculos.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aperioculos.host.fixture.Scene;
import aperioculos.host.fixture.TestServer;
import io.github.Sorcery_Dynasties.aperioculos.api.AlertLevel;
import io.github.Sorcery_Dynasties.aperioculos.api.AperiOculosAPI;
import io.github.Sorcery_Dynasties.aperioculos.api.event.TargetSpottedEvent;
import io.github.Sorcery_Dynasties.aperioculos.api.event.VibrationPerceivedEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The shortest way from the game, through the jar and the engine, back onto the bus. */
class PerceptionPathTest {
  @Test
  void aMobSeesHearsAndRemembersAPlayer() {
    try (var server = TestServer.boot()) {
      Scene scene = server.overworld();
      scene.fill(-8, 0, -8, 8, 0, 8, "stone");
      var zombie = scene.mob("zombie", 0.5, 1, 0.5);
      var player = scene.player(0.5, 1, 5.5);
      var spotted = server.record(TargetSpottedEvent.class);
      var heard = server.record(VibrationPerceivedEvent.class);

      scene.step(player);
      server.tick(20);

      assertEquals(2, spotted.size());
      assertSame(zombie, spotted.get(0).getObserver());
      assertSame(player, spotted.get(0).getTarget());
      assertEquals(1, heard.size());
      assertEquals(5, heard.get(0).getActualDistance());
      assertTrue(AperiOculosAPI.canSee(zombie, player));
      assertEquals(List.of(player), AperiOculosAPI.getVisibleTargets(zombie));
      assertEquals(AlertLevel.ALERTED, AperiOculosAPI.getBlackboard(zombie).getAlertLevel());

      scene.set(0, 2, 3, "stone");

      assertFalse(AperiOculosAPI.canSee(zombie, player));
      assertEquals(List.of(), server.log());
    }
  }
}
