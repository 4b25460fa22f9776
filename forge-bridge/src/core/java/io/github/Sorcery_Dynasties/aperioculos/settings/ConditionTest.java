package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * All conditions on one key, so that the game is read once however many there are. It answers with
 * the numbers of those that hold, in a set that is shared and must not be changed.
 */
public final class ConditionTest {
  public static final BitSet NONE = new BitSet(0);

  private final ConditionKey key;
  private final Map<String, BitSet> byValue = new HashMap<>();
  private final Map<Integer, List<Selector>> lists = new HashMap<>();
  private final Map<Object, BitSet> byThing = new ConcurrentHashMap<>();

  ConditionTest(ConditionKey key) {
    this.key = key;
  }

  public ConditionKey key() {
    return key;
  }

  /** For a name, a number or a flag. */
  public BitSet metBy(Object value) {
    return byValue.getOrDefault(value.toString(), NONE);
  }

  /** For something of a registry. */
  public <T> BitSet metBy(T thing, Function<T, Identity> describe) {
    BitSet met = byThing.get(thing);
    if (met == null) {
      met = match(describe.apply(thing));
      byThing.put(thing, met);
    }
    return met;
  }

  /** Changes neither, and makes a new set only if both hold something. */
  public static BitSet union(BitSet a, BitSet b) {
    if (a.isEmpty() || b.isEmpty()) {
      return a.isEmpty() ? b : a;
    }
    var both = (BitSet) a.clone();
    both.or(b);
    return both;
  }

  void add(int number, List<String> entries) {
    if (key.takesIds()) {
      lists.put(number, entries.stream().map(entry -> Selector.parse(entry, true)).toList());
    } else {
      entries.forEach(entry -> byValue.computeIfAbsent(entry, first -> new BitSet()).set(number));
    }
  }

  void tagsChanged() {
    byThing.clear();
  }

  private BitSet match(Identity thing) {
    var met = new BitSet();
    lists.forEach((number, list) -> met.set(number, Selector.anyMatches(list, thing)));
    return met;
  }
}
