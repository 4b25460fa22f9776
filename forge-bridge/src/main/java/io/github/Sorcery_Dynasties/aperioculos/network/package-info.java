/** What the server tells clients that have the mod. Those without it are sent nothing. */
package io.github.Sorcery_Dynasties.aperioculos.network;
