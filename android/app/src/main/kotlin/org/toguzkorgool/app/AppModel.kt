package org.toguzkorgool.app

import android.os.Handler
import android.os.Looper
import androidx.annotation.VisibleForTesting
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableSharedFlow
import kotlinx.coroutines.flow.receiveAsFlow
import org.toguzkorgool.app.system.Socket
import org.toguzkorgool.app.system.moment
import org.toguzkorgool.app.system.readSystemSettings
import org.toguzkorgool.app.system.supplyEngineFrom
import org.toguzkorgool.core.Action
import org.toguzkorgool.core.AppCore
import org.toguzkorgool.core.AppState
import org.toguzkorgool.core.BackgroundJob
import org.toguzkorgool.core.Celebration
import org.toguzkorgool.core.Cue
import org.toguzkorgool.core.Request
import org.toguzkorgool.core.SystemSettings
import org.toguzkorgool.core.Update
import java.io.File

/** Carries actions to the core and its updates back. Its members are for the main thread. */
class AppModel(private val process: AppProcess, restored: String?) {
    private val app = process.application
    private val mainThread = Handler(Looper.getMainLooper())
    private val wake = Runnable { send(Action.Wake) }
    private val socket = Socket { action -> mainThread.post { send(action) } }
    private val cueEvents = MutableSharedFlow<Cue>(extraBufferCapacity = 4)
    private val celebrationEvents = MutableSharedFlow<Celebration>(extraBufferCapacity = 1)
    private val requestQueue = Channel<Request>(Channel.UNLIMITED)
    private var systemSettings: SystemSettings = readSystemSettings(app)
    private var startedActivities = 0
    private var runningCopies = 0
    private var foreground = false
    private var closed = false

    /** Touched on the core's thread only. */
    private lateinit var core: AppCore

    /** Null for the moment that the core takes to open. */
    var state: AppState? by mutableStateOf(null)
        private set

    /** What to open with after the process has died. */
    var savedState: String? = restored
        private set

    val frames = FramePlayer(mainThread, cueEvents::tryEmit) { serial -> send(Action.FramesPlayed(serial)) }
    val announcer = Announcer(mainThread)

    /** A cue or a celebration that nobody is there for is dropped, while a request waits. */
    val cues: Flow<Cue> = cueEvents
    val celebrations: Flow<Celebration> = celebrationEvents
    val requests: Flow<Request> = requestQueue.receiveAsFlow()

    init {
        open(systemSettings, savedState)
    }

    fun send(action: Action) {
        if (closed) return
        val now = process.clock().moment()
        process.coreThread.execute {
            val update = core.send(action, now)
            val saved = core.savedState()
            mainThread.post { if (!closed) accept(update, saved) }
        }
    }

    fun activityStarted() {
        startedActivities++
        setForeground(true)
    }

    fun activityStopped(comesBackAtOnce: Boolean) {
        startedActivities--
        if (startedActivities == 0 && !comesBackAtOnce) setForeground(false)
    }

    fun refreshSystemSettings() {
        val fresh = readSystemSettings(app)
        if (fresh == systemSettings) return
        systemSettings = fresh
        send(Action.SystemSettingsChanged(fresh))
    }

    /** Reads or writes a file off the main thread, then sends the action that it gives, if any. */
    fun sendAfter(copy: () -> Action?) {
        countCopies(1)
        process.workers.execute {
            val outcome = copy()
            mainThread.post {
                outcome?.let(::send)
                // Behind the core's answer, so that the time goes on unbroken from a copy to its import.
                process.coreThread.execute { mainThread.post { countCopies(-1) } }
            }
        }
    }

    /** On a phone only the death of the process ends the core. */
    @VisibleForTesting
    fun close() {
        closed = true
        socket.follow(null)
        mainThread.removeCallbacksAndMessages(null)
        process.coreThread.execute { core.close() }
    }

    private fun setForeground(visible: Boolean) {
        if (visible == foreground) return
        foreground = visible
        send(if (visible) Action.Foreground else Action.Background)
    }

    private fun open(systemSettings: SystemSettings, savedState: String?) {
        val now = process.clock().moment()
        process.coreThread.execute {
            supplyEngineFrom(app.assets)
            core = AppCore(File(app.filesDir, DATA_FOLDER).path, app.cacheDir.path, systemSettings, savedState, now)
        }
    }

    private fun accept(update: Update, saved: String) {
        savedState = saved
        state = update.state
        socket.follow(update.socket)
        askForBackgroundTime()
        if (update.dropFrames) frames.drop()
        frames.add(update.frames)
        update.jobs.forEach(::start)
        update.cue?.let(cueEvents::tryEmit)
        update.celebration?.let(celebrationEvents::tryEmit)
        update.announcement?.let(announcer::say)
        update.requests.forEach(requestQueue::trySend)
        mainThread.removeCallbacks(wake)
        update.wakeAfterMs?.let { delay -> mainThread.postDelayed(wake, delay) }
    }

    private fun start(job: BackgroundJob) = process.workers.execute {
        val id = job.use {
            it.run()
            it.id()
        }
        mainThread.post { send(Action.JobFinished(id)) }
    }

    private fun countCopies(change: Int) {
        runningCopies += change
        askForBackgroundTime()
    }

    private fun askForBackgroundTime() {
        process.backgroundTime.isWanted = runningCopies > 0 || state?.hasLastingWork == true
    }

    companion object {
        /** The backup rules name this folder too. */
        const val DATA_FOLDER = "core"
    }
}
