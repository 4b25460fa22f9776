/** The config file, and the values in force. */
package io.github.Sorcery_Dynasties.aperioculos.settings;
