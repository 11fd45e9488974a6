package io.github.hwatu.catalog;

import io.github.hwatu.internal.Fault;

/** What can be wrong with the choice of a game or of its table. */
final class CatalogFaults {
    static final Fault GAME_UNKNOWN =
            new Fault("game-unknown", "{0} is no game; write one of {1}", "{0:은} 없는 게임입니다. \"{1}\" 중 하나를 적으세요");
    static final Fault GAME_HAS_NO_LENGTH = new Fault(
            "game-has-no-length",
            "a match of {0} goes on for as long as the host deals, so it takes no number of rounds",
            "{0:은} 판 수를 정하지 않고 치는 게임입니다");

    static final Fault GAME_HAS_NO_MISSIONS =
            new Fault("game-has-no-missions", "{0} has no missions", "{0}에는 미션이 없습니다");

    private CatalogFaults() {}
}
