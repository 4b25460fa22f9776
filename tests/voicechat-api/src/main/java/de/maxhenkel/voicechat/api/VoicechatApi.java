package de.maxhenkel.voicechat.api;

import de.maxhenkel.voicechat.api.opus.OpusDecoder;

public interface VoicechatApi {
  OpusDecoder createDecoder();
}
