package aperioculos.host;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.minecraft.core.IdMap;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.world.level.chunk.PalettedContainer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PalettedContainerTest {
  /** Numbers that are their own ids. */
  private record Numbers(int size) implements IdMap<Integer> {
    private static final Map<Integer, Integer> INTERNED = new HashMap<>();

    @Override
    public int getId(Integer value) {
      return value;
    }

    @Override
    public Integer byId(int id) {
      return INTERNED.computeIfAbsent(id, key -> key);
    }

    @Override
    public Iterator<Integer> iterator() {
      return IntStream.range(0, size).boxed().iterator();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1,24135,0",
    "2,24135,4",
    "16,24135,4",
    "17,24135,5",
    "33,24135,6",
    "65,24135,7",
    "256,24135,8",
    "257,24135,15",
    "300,70000,17"
  })
  void writesTheGamesWireFormat(int distinct, int registrySize, int bits) {
    var ids = new Numbers(registrySize);
    IntFunction<Integer> valueAt = cell -> ids.byId(registrySize - 1 - cell % distinct);
    var container = new PalettedContainer<>(ids, valueAt.apply(0));
    for (int cell = 0; cell < 4096; cell++) {
      container.getAndSet(cell & 15, cell >> 8, cell >> 4 & 15, valueAt.apply(cell));
    }
    ByteBuf bytes = Unpooled.buffer();
    var wire = new FriendlyByteBuf(bytes);
    container.write(wire);

    assertThat(bytes.readByte()).isEqualTo((byte) bits);
    int[] palette =
        IntStream.generate(wire::readVarInt)
            .limit(bits == 0 ? 1 : bits <= 8 ? wire.readVarInt() : 0)
            .toArray();
    int perLong = bits == 0 ? 0 : 64 / bits;
    long[] words =
        java.util.stream.LongStream.generate(bytes::readLong).limit(wire.readVarInt()).toArray();
    assertThat(words).hasSize(bits == 0 ? 0 : (4096 + perLong - 1) / perLong);
    assertThat(bytes.readableBytes()).isZero();
    for (int cell = 0; cell < 4096; cell++) {
      int entry =
          bits == 0 ? 0 : (int) (words[cell / perLong] >>> cell % perLong * bits) & (1 << bits) - 1;
      assertThat(bits > 8 ? entry : palette[entry]).isEqualTo(valueAt.apply(cell));
      assertThat(container.get(cell & 15, cell >> 8, cell >> 4 & 15))
          .isEqualTo(valueAt.apply(cell));
    }
  }
}
