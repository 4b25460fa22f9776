package com.tacz.guns.resource.modifier;

import java.util.Map;

/** Stands in for TaCZ's. */
public record AttachmentCacheProperty(Map<String, Object> values) {
  public Object getCache(String name) {
    return values.get(name);
  }
}
