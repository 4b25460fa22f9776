package de.maxhenkel.voicechat.api.events;

public interface Event {}
