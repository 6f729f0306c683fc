//! The class `Match`. Its methods are described in `_native.pyi`.

use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyList, PyTuple};
use rondel_engine::{Seat, Seats};
use smallvec::SmallVec;

use super::convert::{self, array, json_text, parse, read, support};
use crate::batch::write_floats;
use crate::episode::{Episode, Legal};
use crate::error::Result;
use crate::rules::{self, Setting};

type Object<'py> = Bound<'py, PyAny>;

/// One match of a built-in game, or of a Lua file or folder.
#[pyclass(module = "rondel_env", frozen)]
pub(super) struct Match {
    episode: Mutex<Episode>,
    pub setting: Arc<Setting>,
    is_slow: bool,
    /// Its options and its board, which its frames share.
    terms: pyo3::sync::PyOnceLock<(Py<PyAny>, Py<PyAny>)>,
}

impl From<Episode> for Match {
    fn from(episode: Episode) -> Self {
        let (setting, terms) = (episode.setting.clone(), pyo3::sync::PyOnceLock::new());
        Self { episode: Mutex::new(episode), is_slow: setting.rules.is_slow(), setting, terms }
    }
}

impl Match {
    /// Other threads may run meanwhile, unless the game is so quick that letting them would cost more.
    #[inline]
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Episode) -> Result<T> + Send,
    ) -> PyResult<T> {
        let work = || work(&mut self.episode.lock());
        Ok(if self.is_slow { py.detach(work) } else { work() }?)
    }

    #[inline]
    fn with_seat<T: Send>(
        &self,
        py: Python<'_>,
        seat: i64,
        work: impl FnOnce(&mut Episode, Seat) -> Result<T> + Send,
    ) -> PyResult<T> {
        self.with(py, |episode| episode.seat(seat).and_then(|seat| work(episode, seat)))
    }

    fn in_turn(&self) -> Result<SmallVec<[u8; 8]>> {
        let mut seats = SmallVec::new();
        self.episode.lock().sound()?.waiting_in_turn().for_each(|seat| seats.push(seat.number()));
        Ok(seats)
    }

    fn as_viewer<'py>(
        &self,
        py: Python<'py>,
        seat: Option<i64>,
        show: impl FnOnce(&mut Episode, Option<Seat>) -> Result<String> + Send,
    ) -> PyResult<Object<'py>> {
        let show = |episode: &mut Episode| {
            let viewer = seat.map(|seat| episode.seat(seat)).transpose()?;
            show(episode, viewer)
        };
        parse(py, &self.with(py, show)?)
    }
}

#[pymethods]
impl Match {
    #[new]
    #[pyo3(signature = (game, seats=None, seed=Some(1), *, options=None, board=None, practice=None))]
    #[pyo3(
        text_signature = "(game, seats=None, seed=1, *, options=None, board=None, practice=None)"
    )]
    fn new(
        game: PathBuf,
        seats: Option<i64>,
        seed: Option<i128>,
        options: Option<Object<'_>>,
        board: Option<PathBuf>,
        practice: Option<Object<'_>>,
    ) -> PyResult<Self> {
        let options = options.map(|it| read("options", &it)).transpose()?.unwrap_or_default();
        let practice = practice.map(|it| read("practice", &it)).transpose()?;
        let setting =
            Setting::new(rules::find(&game, board.as_deref())?, seats, &options, practice)?;
        Ok(Episode::start(Arc::new(setting), convert::seed(seed)?)?.into())
    }

    #[pyo3(signature = (seed=None))]
    fn rematch(&self, seed: Option<i128>) -> PyResult<Self> {
        Ok(Episode::start(self.setting.clone(), convert::seed(seed)?)?.into())
    }

    #[getter]
    fn game(&self) -> &str {
        &self.setting.rules.about().id
    }

    #[getter]
    fn seats(&self) -> u8 {
        self.setting.seats
    }

    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        parse(py, &self.setting.options.to_string())
    }

    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        parse(py, &self.setting.rules.board().to_string())
    }

    #[getter]
    fn bots(&self) -> Vec<&str> {
        self.setting.rules.bot_names()
    }

    #[getter]
    fn can_fork(&self) -> bool {
        self.setting.rules.allows_forks()
    }

    #[getter]
    fn has_encoding(&self) -> bool {
        self.episode.lock().is_designed()
    }

    #[getter]
    fn action_count(&self, py: Python<'_>) -> PyResult<u32> {
        self.with(py, |episode| Ok(episode.layout()?.action_count))
    }

    #[getter]
    fn observation_shape<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.with(py, |episode| Ok(episode.shape()?.to_vec()))?)
    }

    #[getter]
    fn seq(&self) -> u32 {
        self.episode.lock().plain().seq()
    }

    #[getter]
    fn waiting<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.in_turn()?.iter().copied())
    }

    #[getter]
    fn asked(&self) -> Vec<usize> {
        self.episode.lock().asked().iter().map(Seat::index).collect()
    }

    #[getter]
    fn ranks(&self) -> Option<Vec<usize>> {
        self.episode.lock().ranks().map(|ranks| ranks.iter().map(|it| usize::from(*it)).collect())
    }

    #[getter]
    fn rewards(&self) -> Vec<f64> {
        self.episode.lock().rewards()
    }

    fn legal<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyList>> {
        let mut legal = Legal::new();
        self.with_seat(py, seat, |episode, seat| episode.legal(seat, &mut legal))?;
        PyList::new(py, legal.iter().copied())
    }

    fn step(&self, py: Python<'_>, seat: i64, action: i64) -> PyResult<()> {
        self.with_seat(py, seat, |episode, seat| episode.step(seat, action))
    }

    fn chosen(&self, py: Python<'_>, seat: i64) -> PyResult<Vec<u32>> {
        self.with_seat(py, seat, |episode, seat| Ok(episode.chosen(seat).to_vec()))
    }

    #[pyo3(signature = (seat, after=Vec::new()), text_signature = "($self, seat, after=())")]
    fn actions<'py>(
        &self,
        py: Python<'py>,
        seat: i64,
        after: Vec<i64>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let meanings = self.with_seat(py, seat, |episode, seat| episode.meanings(seat, &after))?;
        let actions = PyDict::new(py);
        for (number, command) in meanings {
            let meaning = command.map(|text| parse(py, &text)).transpose()?;
            actions.set_item(number, meaning.unwrap_or_else(|| py.Ellipsis().into_bound(py)))?;
        }
        Ok(actions)
    }

    fn mask<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Object<'py>> {
        let mask = self.with_seat(py, seat, |episode, seat| {
            let mut mask = vec![0; episode.layout()?.action_count as usize];
            let mut legal = Legal::new();
            episode.legal(seat, &mut legal)?;
            legal.iter().for_each(|action| mask[*action as usize] = 1);
            Ok(mask)
        })?;
        array(PyByteArray::new(py, &mask), &[mask.len()], "b")
    }

    fn observe<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Object<'py>> {
        let (numbers, shape) = self.with_seat(py, seat, |episode, seat| {
            let mut numbers = Vec::with_capacity(128);
            episode.observe(seat, &mut numbers)?;
            Ok((numbers, episode.shape()?.to_vec()))
        })?;
        let bytes = PyByteArray::new_with(py, size_of_val(&numbers[..]), |bytes| {
            write_floats(&numbers, bytes);
            Ok(())
        });
        array(bytes?, &shape, "f")
    }

    #[pyo3(signature = (seat=None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Object<'py>> {
        self.as_viewer(py, seat, |episode, viewer| episode.view(viewer))
    }

    #[pyo3(signature = (seat=None))]
    fn wire_frame<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Object<'py>> {
        self.as_viewer(py, seat, Episode::frame)
    }

    fn frame<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Object<'py>> {
        let text = self.with_seat(py, seat, |episode, seat| {
            episode.expect_asked(seat)?;
            episode.frame(Some(seat))
        })?;
        let read_terms = || PyResult::Ok((self.options(py)?.unbind(), self.board(py)?.unbind()));
        let (options, board) = self.terms.get_or_try_init(py, read_terms)?;
        support!(py, "bot_frame").call1((parse(py, &text)?, self.game(), options, board))
    }

    fn send(&self, py: Python<'_>, seat: i64, command: Option<Object<'_>>) -> PyResult<()> {
        let command = command.as_ref().map(json_text).transpose()?;
        self.with_seat(py, seat, |episode, seat| episode.send(seat, command.as_deref()))
    }

    fn step_bot(&self, py: Python<'_>, seat: i64, bot: &str) -> PyResult<()> {
        let bot = self.setting.bot(bot)?;
        let think = || {
            let mut episode = self.episode.lock();
            episode.seat(seat).and_then(|seat| episode.send_by_bot(seat, bot))
        };
        Ok(if self.setting.rules.bot_is_slow(bot) { py.detach(think) } else { think() }?)
    }

    fn _next_seat(&self, eager: Vec<u8>) -> PyResult<Option<u8>> {
        let eager: Seats = eager.into_iter().map(Seat::new).collect();
        Ok(self.episode.lock().sound().map(|episode| episode.next_seat(eager).map(Seat::number))?)
    }

    #[pyo3(name = "clone")]
    fn duplicate(&self, py: Python<'_>) -> PyResult<Self> {
        self.with(py, |episode| episode.duplicate()).map(Self::from)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.duplicate(py)
    }

    fn __deepcopy__(&self, memo: Object<'_>) -> PyResult<Self> {
        self.duplicate(memo.py())
    }

    #[pyo3(signature = (seat, seed=None))]
    fn fork(&self, py: Python<'_>, seat: i64, seed: Option<i128>) -> PyResult<Self> {
        let seed = seed.map(convert::seed_number).transpose()?;
        self.with_seat(py, seat, |episode, seat| episode.fork(seat, seed)).map(Self::from)
    }

    #[pyo3(signature = (names=None))]
    fn record<'py>(&self, py: Python<'py>, names: Option<Vec<String>>) -> PyResult<Object<'py>> {
        let record = self.with(py, |episode| episode.record(names))?;
        parse(py, &serde_json::to_string(&record).expect("a record is JSON"))
    }

    #[pyo3(signature = (path, names=None))]
    fn save(&self, path: Object<'_>, names: Option<Vec<String>>) -> PyResult<()> {
        let record = self.record(path.py(), names)?;
        support!(path.py(), "write_record").call1((&path, record)).map(drop)
    }

    #[staticmethod]
    #[pyo3(signature = (record, seq=None))]
    fn from_record(record: Object<'_>, seq: Option<i64>) -> PyResult<Self> {
        let py = record.py();
        let text: String = support!(py, "record_text").call1((record,))?.extract()?;
        Ok(py.detach(|| Episode::from_record(&text, seq))?.into())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (Bound<'py, PyBytes>,))> {
        let pickle = this.get().with(this.py(), |episode| episode.pickle())?;
        Ok((this.getattr("_unpickle")?, (PyBytes::new(this.py(), &pickle),)))
    }

    #[staticmethod]
    fn _unpickle(pickle: &[u8]) -> PyResult<Self> {
        Ok(Episode::unpickle(pickle)?.into())
    }

    fn __repr__(&self) -> String {
        let stage = match self.ranks() {
            Some(ranks) => format!("ranks {ranks:?}"),
            None => self.in_turn().map_or("failed".to_owned(), |it| format!("waiting for {it:?}")),
        };
        format!("<Match of {} at seq {}, {stage}>", self.game(), self.seq())
    }
}
