package aperioculos.demo;

import java.util.List;
import net.minecraft.world.phys.Vec3;

/** Where the story is set: Anna's post, the chest behind her, and the thief's way out. */
record Site(Vec3 guardPosition, Vec3 chest, List<Vec3> escapeRoute) {}
