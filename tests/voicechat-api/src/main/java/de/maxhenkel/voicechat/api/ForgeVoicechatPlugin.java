package de.maxhenkel.voicechat.api;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface ForgeVoicechatPlugin {}
