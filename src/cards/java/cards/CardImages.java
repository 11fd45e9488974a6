package cards;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.imageio.ImageIO;

/** Lays out what the jar of cards holds: each drawing, a PNG of it, and the licence. */
public final class CardImages {
    private static final int WIDTH = 300;
    private static final int HEIGHT = 450;

    private CardImages() {}

    /** Takes the project's folder, and the folder to fill. */
    public static void main(String[] arguments) throws IOException {
        Path project = Path.of(arguments[0]);
        Path jar = Path.of(arguments[1]);
        Path pictures = Files.createDirectories(jar.resolve("hwatu/cards"));
        try (DirectoryStream<Path> drawings = Files.newDirectoryStream(project.resolve("src/cards"), "*.svg")) {
            for (Path drawing : drawings) {
                String name = drawing.getFileName().toString();
                Files.copy(drawing, pictures.resolve(name), StandardCopyOption.REPLACE_EXISTING);
                ImageIO.write(
                        render(drawing),
                        "png",
                        pictures.resolve(name.replace(".svg", ".png")).toFile());
            }
        }
        Path licence = Files.createDirectories(jar.resolve("META-INF")).resolve("LICENSE");
        Files.copy(project.resolve("LICENSE"), licence, StandardCopyOption.REPLACE_EXISTING);
    }

    private static BufferedImage render(Path drawing) throws IOException {
        SVGDocument document = new SVGLoader().load(drawing.toUri().toURL());
        if (document == null) {
            throw new IOException(drawing + " is no SVG file");
        }
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        document.render(null, canvas, new ViewBox(WIDTH, HEIGHT));
        canvas.dispose();
        return image;
    }
}
