package io.github.Sorcery_Dynasties.aperioculos.settings;

import java.util.List;

/** How config lists can name a thing. Tags have no {@code #}; only entities have a category. */
public record Identity(String id, List<String> tags, String category) {}
