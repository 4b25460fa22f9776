package net.minecraft.world.level;

/** Only to compile against: the host never makes one. */
public abstract class PathNavigationRegion implements CollisionGetter {

  private PathNavigationRegion() {}
}
