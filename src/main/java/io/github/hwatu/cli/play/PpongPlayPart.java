package io.github.hwatu.cli.play;

import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.PpongCommandPart;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.ppong.PpongRound;
import java.util.List;

/** 뽕 in {@code hwatu play}. */
final class PpongPlayPart implements PlayPart {
    @Override
    public List<String> playable() {
        return List.of("ppong");
    }

    @Override
    public Rules table(Rules standard, Arguments arguments) {
        return PpongCommandPart.rules(
                arguments.has("--players") ? arguments.count("--players") : standard.players(), arguments);
    }

    @Override
    public Practice<?> sitDown(Round<?> round, String opponent, long seed, CardFaces faces) {
        return new PpongPractice(
                (PpongRound) round,
                Arguments.choice("--opponent", opponent, Practice.withLevels("expert", "random")),
                seed,
                faces);
    }
}
