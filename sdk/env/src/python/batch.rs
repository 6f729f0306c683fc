//! The native half of the class `Batch`.

use parking_lot::Mutex;
use pyo3::buffer::PyBuffer;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use super::convert::{self, array};
use super::matches::Match;
use crate::batch::{Batch, Plan, Slot};
use crate::error::Result;

#[pyclass(module = "rondel_env._native", frozen)]
pub(super) struct NativeBatch {
    batch: Mutex<Batch>,
    /// Of all the observations, and of all the masks.
    shapes: (Vec<usize>, [usize; 2]),
    seats: usize,
}

#[pymethods]
impl NativeBatch {
    /// Its matches have the terms of `like`.
    #[new]
    fn new(
        like: &Bound<'_, Match>,
        size: i64,
        seed: Option<i128>,
        bots: Vec<Option<String>>,
        max_steps: u64,
        threads: Option<i64>,
    ) -> PyResult<Self> {
        let (setting, seats) = (like.get().setting.clone(), bots.len());
        let named = |bot: &Option<String>| {
            bot.as_deref().map(|name| setting.bot(name).map(str::to_owned)).transpose()
        };
        let bots = bots.iter().map(named).collect::<Result<_>>()?;
        let plan = Plan { setting, seed: convert::seed(seed)?, bots, max_steps };
        let batch = like.py().detach(|| Batch::new(plan, size, threads))?;
        let (size, first) = (batch.slots().len(), &batch.slots()[0].episode);
        let shapes =
            ([&[size], first.shape()?].concat(), [size, first.layout()?.action_count as usize]);
        Ok(Self { batch: Mutex::new(batch), shapes, seats })
    }

    /// The fields of a `Steps`. With no actions, it only looks.
    fn step<'py>(
        &self,
        py: Python<'py>,
        actions: Option<PyBuffer<i64>>,
    ) -> PyResult<[Bound<'py, PyAny>; 6]> {
        let actions = actions.map(|buffer| buffer.to_vec(py)).transpose()?;
        let (shape, [size, action_count]) = (&self.shapes.0, self.shapes.1);
        let length = shape.iter().product::<usize>() * size_of::<f32>();
        let mut rest = Default::default();
        let observations = PyByteArray::new_with(py, length, |observations| {
            rest = py.detach(|| {
                let (mut batch, mut masks) = (self.batch.lock(), vec![0; size * action_count]);
                batch.step(actions.as_deref(), observations, &mut masks)?;
                let slots = batch.slots();
                let flags =
                    |flag: fn(&Slot) -> bool| slots.iter().map(|it| flag(it).into()).collect();
                let rewards = slots.iter().flat_map(|slot| &slot.rewards);
                Result::<[Vec<u8>; 5]>::Ok([
                    masks,
                    slots.iter().flat_map(|slot| i64::from(slot.seat).to_ne_bytes()).collect(),
                    rewards.flat_map(|reward| (*reward as f32).to_ne_bytes()).collect(),
                    flags(|slot| slot.is_terminated),
                    flags(|slot| slot.is_truncated),
                ])
            })?;
            Ok(())
        })?;
        let [masks, seats, rewards, terminated, truncated] =
            rest.map(|it| PyByteArray::new(py, &it));
        Ok([
            array(observations, shape, "f")?,
            array(masks, &[size, action_count], "b")?,
            array(seats, &[size], "int64")?,
            array(rewards, &[size, self.seats], "f")?,
            array(terminated, &[size], "?")?,
            array(truncated, &[size], "?")?,
        ])
    }

    fn copy(&self, place: usize) -> PyResult<Match> {
        Ok(self.batch.lock().duplicate(place)?.into())
    }
}
