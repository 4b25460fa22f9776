package io.github.Sorcery_Dynasties.aperioculos.mirror;

import java.io.Serializable;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;

/**
 * A method's name and descriptor in the running game. They are read from a method reference, which
 * is renamed with the rest of the code, so no production name is written by hand.
 */
record GameMethod(String name, String descriptor) {
  interface OneArgument<T, A> extends Serializable {
    Object call(T owner, A a);
  }

  interface ThreeArguments<T, A, B, C> extends Serializable {
    Object call(T owner, A a, B b, C c);
  }

  static <T, A> GameMethod withOneArgument(OneArgument<T, A> reference) {
    return of(reference);
  }

  static <T, A, B, C> GameMethod withThreeArguments(ThreeArguments<T, A, B, C> reference) {
    return of(reference);
  }

  private static GameMethod of(Serializable reference) {
    try {
      Method describe = reference.getClass().getDeclaredMethod("writeReplace");
      describe.setAccessible(true);
      var target = (SerializedLambda) describe.invoke(reference);
      return new GameMethod(target.getImplMethodName(), target.getImplMethodSignature());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
