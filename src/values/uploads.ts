import { Upload } from './value'

const text = (content: string) => Buffer.from(content).toString('base64')

const PDF =
  '%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n' +
  '3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 72]>>endobj\nxref\n0 4\n0000000000 65535 f \n0000000009 00000 n \n' +
  '0000000052 00000 n \n0000000101 00000 n \ntrailer<</Size 4/Root 1 0 R>>\nstartxref\n162\n%%EOF\n'

// Real files, since services decode or sniff what they are sent. The images are 8 by 8 and grey.
const FILES = [
  {
    hint: /jpe?g/,
    name: 'sample.jpg',
    mediaType: 'image/jpeg',
    content:
      '/9j/2wCEAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDIBCQkJDAsMGA0NGDIhHCEyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMv/AAAsIAAgACAEBEQD/xADSAAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsQAAIBAwMCBAMFBQQEAAABfQECAwAEEQUSITFBBhNRYQcicRQygZGhCCNCscEVUtHwJDNicoIJChYXGBkaJSYnKCkqNDU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6g4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2drh4uPk5ebn6Onq8fLz9PX29/j5+v/aAAgBAQAAPwAr/9k=',
  },
  {
    hint: /gif\b/,
    name: 'sample.gif',
    mediaType: 'image/gif',
    content: 'R0lGODlhCAAIAIAAAICAgAAAACwAAAAACAAIAAACB4SPqcvtXQAAOw==',
  },
  {
    hint: /png|image|photo|picture|avatar|logo|icon|cover|thumbnail/,
    name: 'sample.png',
    mediaType: 'image/png',
    content: 'iVBORw0KGgoAAAANSUhEUgAAAAgAAAAICAAAAADhZOFXAAAAFUlEQVR4nGJpYIAAJgaKGIAAAAD//ybgAJPJUWHdAAAAAElFTkSuQmCC',
  },
  {
    hint: /pdf|document|invoice|resume|contract/,
    name: 'sample.pdf',
    mediaType: 'application/pdf',
    content: text(PDF),
  },
  { hint: /csv|spreadsheet/, name: 'sample.csv', mediaType: 'text/csv', content: text('name,amount\nexample,100\n') },
  {
    hint: /zip|archive/,
    name: 'sample.zip',
    mediaType: 'application/zip',
    content:
      'UEsDBBQACAAIAAAAAAAAAAAAAAAAAAAAAAAKAAAAc2FtcGxlLnR4dHJUKE7MLchJVUjLzEnV4wIEAAD//1BLBwjqCCfDFQAAAA8AAABQSwECFAAUAAgACAAAAAAA6ggnwxUAAAAPAAAACgAAAAAAAAAAAAAAAAAAAAAAc2FtcGxlLnR4dFBLBQYAAAAAAQABADgAAABNAAAAAAA=',
  },
  { hint: /json/, name: 'sample.json', mediaType: 'application/json', content: text('{}\n') },
  { hint: /text|txt/, name: 'sample.txt', mediaType: 'text/plain', content: text('A sample file.\n') },
]

const WITHOUT_HINT = ['sample.png', 'sample.txt', 'sample.pdf']

/** `hints` are what the spec says of the file, most telling first. */
export function uploadFor(hints: (string | undefined)[], choice: number): Upload {
  const hinted = hints.flatMap((said) => FILES.filter(({ hint }) => hint.test(said?.toLowerCase() ?? '')))
  const ranked = [
    ...new Set([...hinted, ...WITHOUT_HINT.flatMap((name) => FILES.filter((each) => each.name === name))]),
  ]
  const { name, mediaType, content } = ranked[choice % ranked.length] as (typeof FILES)[number]
  return new Upload({ name, mediaType, content })
}
