package net.minecraft.network.protocol.game;

import aperioculos.host.HostOnly;
import aperioculos.host.Srg;

public record ServerboundClientInformationPacket(@Srg("f_133863_") String language) {
  @HostOnly
  public ServerboundClientInformationPacket {}
}
