package de.maxhenkel.voicechat.api.events;

import de.maxhenkel.voicechat.api.packets.MicrophonePacket;

public interface MicrophonePacketEvent extends PacketEvent<MicrophonePacket> {}
