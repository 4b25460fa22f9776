package net.minecraftforge.common.util;

import java.util.Objects;
import java.util.Optional;

/** Once invalidated, it stays empty. */
public class LazyOptional<T> {
  private static final LazyOptional<Object> NONE = new LazyOptional<>(null);
  private NonNullSupplier<T> supplier;
  private T value;

  private LazyOptional(NonNullSupplier<T> supplier) {
    this.supplier = supplier;
  }

  public static <T> LazyOptional<T> of(NonNullSupplier<T> supplier) {
    return new LazyOptional<>(supplier);
  }

  public static <T> LazyOptional<T> empty() {
    return NONE.cast();
  }

  @SuppressWarnings("unchecked")
  public <X> LazyOptional<X> cast() {
    return (LazyOptional<X>) this;
  }

  public boolean isPresent() {
    return supplier != null;
  }

  public void invalidate() {
    supplier = null;
    value = null;
  }

  public T orElse(T other) {
    if (isPresent() && value == null) {
      value = Objects.requireNonNull(supplier.get());
    }
    return isPresent() ? value : other;
  }

  public Optional<T> resolve() {
    return Optional.ofNullable(orElse(null));
  }

  public <U> Optional<U> map(NonNullFunction<? super T, ? extends U> mapper) {
    return resolve().map(mapper::apply);
  }

  public void ifPresent(NonNullConsumer<? super T> action) {
    resolve().ifPresent(action::accept);
  }

  public <X extends Throwable> T orElseThrow(NonNullSupplier<? extends X> failure) throws X {
    return resolve().<X>orElseThrow(failure::get);
  }
}
