package org.toguzkorgool.tools.inspection;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** The core that phones load has no network or book of its own, unlike the one that the UI tests load. */
public class EngineDataTest {
    private static final Path SOURCE = Path.of(System.getProperty("toguz.engineData"));

    @Test
    public void isAmongTheAssets() throws Exception {
        Apk apk = Apk.built();
        engineData(apk).assertNone();

        engineData(apk.with("assets/network.bin", null)).assertMention("network.bin");
        engineData(apk.with("assets/book.bin", new byte[1])).assertMention("book.bin");
    }

    private static Problems engineData(Apk apk) throws IOException {
        Problems problems = new Problems();
        for (String name : List.of("network.bin", "book.bin")) {
            byte[] wanted = Files.readAllBytes(SOURCE.resolve(name));
            problems.require(Arrays.equals(apk.files().get("assets/" + name), wanted), name + " is not the engine's");
        }
        return problems;
    }
}
