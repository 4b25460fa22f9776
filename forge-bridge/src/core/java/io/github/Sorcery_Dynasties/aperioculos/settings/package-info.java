/** The config file, and the little of it that Java has to know. */
package io.github.Sorcery_Dynasties.aperioculos.settings;
