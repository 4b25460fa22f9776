/** The {@code /aperioculos} command. Internal. */
package io.github.Sorcery_Dynasties.aperioculos.command;
