package io.github.Sorcery_Dynasties.instincts.config;

import java.util.Set;

/**
 * All the ways in which a list can name a thing: its id, its {@code #tags} and {@code @category}.
 */
public record Names(String id, Set<String> groups) {}
