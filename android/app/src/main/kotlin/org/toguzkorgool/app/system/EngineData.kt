package org.toguzkorgool.app.system

import android.content.res.AssetManager
import org.toguzkorgool.core.supplyEngine

/** The network and the book are assets, so that the APK holds them once and not in the core of each ABI. */
fun supplyEngineFrom(assets: AssetManager) {
    fun read(name: String): ByteArray = assets.open(name).use { it.readBytes() }
    supplyEngine(network = read("network.bin"), book = read("book.bin"))
}
