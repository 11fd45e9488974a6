package cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Card;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CardImagesTest {
    @TempDir
    static Path jar;

    @BeforeAll
    static void layOut() throws IOException {
        System.setProperty("java.awt.headless", "true");
        CardImages.main(new String[] {".", jar.toString()});
    }

    static List<String> names() {
        return Stream.concat(Arrays.stream(Card.values()).map(Card::toString), Stream.of("back"))
                .toList();
    }

    private static Path file(String name) {
        return jar.resolve("hwatu/cards").resolve(name);
    }

    @Test
    void thereAreTwoPicturesOfEachCardAndOfTheBack() {
        assertThat(file("").toFile().list())
                .containsExactlyInAnyOrderElementsOf(names().stream()
                        .flatMap(name -> Stream.of(name + ".svg", name + ".png"))
                        .toList());
        assertThat(jar.resolve("META-INF/LICENSE")).hasSameBinaryContentAs(Path.of("LICENSE"));
    }

    @Test
    void theDrawingsAreSmall() {
        assertThat(names().stream()
                        .mapToLong(name -> file(name + ".svg").toFile().length())
                        .sum())
                .isLessThanOrEqualTo(300_000);
    }

    @ParameterizedTest
    @MethodSource("names")
    void aDrawingNeedsNothingOutsideItself(String name) throws IOException {
        assertThat(Files.readString(file(name + ".svg")))
                .doesNotContainPattern("<(text|script|style|image|foreignObject)|font| on\\w+=")
                .doesNotContainPattern("(href=\"|url\\()[^#]");
    }

    @ParameterizedTest
    @MethodSource("names")
    void aPictureHasTheStatedSizeAndClearCorners(String name) throws IOException {
        BufferedImage picture = ImageIO.read(file(name + ".png").toFile());

        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(300, 450);
        assertThat(new Color(picture.getRGB(0, 0), true).getAlpha()).isZero();
    }

    @Test
    void noTwoPicturesAreAlike() throws IOException {
        Set<String> pictures = new HashSet<>();
        for (String name : names()) {
            assertThat(pictures.add(Arrays.toString(Files.readAllBytes(file(name + ".png")))))
                    .as(name)
                    .isTrue();
        }
    }
}
