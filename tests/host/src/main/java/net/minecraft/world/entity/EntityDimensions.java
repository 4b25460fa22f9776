package net.minecraft.world.entity;

import aperioculos.host.Srg;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

public class EntityDimensions {
  @Srg("f_20377_")
  public final float width;

  @Srg("f_20378_")
  public final float height;

  private EntityDimensions(float width, float height) {
    this.width = width;
    this.height = height;
  }

  @Srg("m_20395_")
  public static EntityDimensions scalable(float width, float height) {
    return new EntityDimensions(width, height);
  }

  @Srg("m_20393_")
  public AABB makeBoundingBox(Vec3 feet) {
    float half = width / 2;
    return new AABB(
        feet.x - half, feet.y, feet.z - half, feet.x + half, feet.y + height, feet.z + half);
  }
}
