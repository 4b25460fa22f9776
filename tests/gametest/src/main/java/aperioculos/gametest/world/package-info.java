/** Ground, players and seeded mobs for tests of play. Nothing here needs the mods under test. */
package aperioculos.gametest.world;
