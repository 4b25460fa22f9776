/** The config file and its mistakes. It knows no class of the game. */
package io.github.Sorcery_Dynasties.instincts.config;
