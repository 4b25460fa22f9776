/**
 * The events. All are posted on the Forge bus, on the server thread, at the end of a tick; none can
 * be cancelled. A listener may call the API and change the world.
 */
package io.github.Sorcery_Dynasties.aperioculos.api.event;
