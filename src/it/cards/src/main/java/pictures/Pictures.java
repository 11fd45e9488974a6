package pictures;

import io.github.hwatu.card.Card;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;
import javax.imageio.ImageIO;

/** Loads each card's picture as the manual says to, and tells which jar it came from. */
public final class Pictures {
    private Pictures() {}

    public static void main(String[] args) throws IOException {
        for (Card card : Card.values()) {
            URL picture = Pictures.class.getClassLoader().getResource("hwatu/cards/" + card + ".png");
            BufferedImage image = ImageIO.read(picture);
            System.out.println(image.getWidth() + " by " + image.getHeight() + " from " + picture);
        }
    }
}
