package aperioculos.host;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** A game member's name in production. Overrides inherit it. The remapper knows no other source. */
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Srg {
  String value();
}
