"""Runs tasks in worker processes, where even grounding can be stopped and limited.

The command line, the API and the page all take the same path:

1. The caller wraps a task (tasks.py) and a puzzle in a `Job` (job.py), and gives that to a `Runner` (runner.py).
2. The runner makes a `RunningJob` (running_job.py), which borrows a process (process.py) from a `WorkerPool`
   (pool.py) and sends it a `Request` (protocol.py).
3. In that process, a `Worker` (worker.py) runs the task, and sends its events back in batches.
4. The `RunningJob` queues the batches, and returns the process to the pool after the last one.
5. The caller reads the batches through an `Outcome` (outcome.py), which gathers them into a result.

model/events.py lists the events. The task's class says which class the result has, so a `Job[Report]` gives an
`Outcome[Report]`.

The other modules build the jobs for particular commands.
"""
