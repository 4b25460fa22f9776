package aperioculos.host;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks what the real game does not have. Tests may use it, and mods cannot compile against it.
 * Private and package-private members without {@link Srg} are host-only without saying so.
 */
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD, ElementType.CONSTRUCTOR})
public @interface HostOnly {}
