// What the tools must be told about this service. A set of your own needs a file like this one.

export const spec = 'docs/swagger.yaml'
export const basePath = '/api/v1'

const ACCOUNT = { email: 'rider@example.com', password: 'correct-horse' }
const UNKNOWN_ID = '00000000-0000-4000-8000-000000000000'

/** Logs in and creates a station with a bike. It gives the variables that schemathesis.toml reads. */
export async function seed(post) {
  await post('/auth/register', ACCOUNT)
  const { access_token: token } = await post('/auth/login', ACCOUNT)
  const { id: station } = await post('/stations', { name: 'Quay', zone: 'harbour', docks: 10 }, token)
  const { id: bike } = await post(`/stations/${station}/bikes`, { frame_number: 'FR-000001', kind: 'classic' }, token)
  return { TOKEN: token, STATION: station ?? UNKNOWN_ID, BIKE: bike ?? UNKNOWN_ID }
}
